format: 2
id: h03
title: Shivering and too weak to stand
specialty: Emergency medicine
setting: emergency
tags: [hard, emergency]
patient:
  name: Teresa Villalobos
  age: 68
  sex: female
  notes: Exhausted and courteous, slow but able to answer. She takes a joint remedy that a neighbor brings from abroad. Her last doctor scolded her about home remedies, so she brushes off the first question about it. She opens up if told that she will not be judged, or why it matters, or if gently pressed about what she takes for her knees. She does not know what is in it, and says no if asked whether she has been prescribed steroids. She accepts all treatment.
doorway:
  scenario: Teresa Villalobos, a 68-year-old woman, is brought to the emergency department with two days of fever and vomiting. Today she could not stand. She weighs 70 kg and has had no treatment yet.
  vitals:
    Temperature: 39.1 °C (102.4 °F)
    Heart rate: 118/min, regular
    Respiratory rate: 24/min
    Blood pressure: 84/48 mmHg
    Oxygen saturation: 96% on room air
  tasks:
    - Take a focused history.
    - Perform a focused physical examination.
    - Manage the patient, and explain what you think is wrong and what happens next.
    - List your three likeliest diagnoses, with the evidence for each.
history:
  - id: complaint
    topic: Main complaint
    question: What brings you in today?
    answer: I'm burning up, then shaking with cold, and today my legs wouldn't hold me.
    also_asked: ["How can I help?", "Have you had a fever?"]
    covers: [fever]
    weight: 1
  - id: onset
    topic: Onset
    question: When did this start?
    answer: The fever, two days ago. It's been worse each day.
    also_asked: ["How long have you been ill?", "When did you last feel well?"]
    weight: 1
  - id: urine
    topic: Urinary symptoms
    question: Have you had trouble passing urine?
    answer: It burns and smells bad, and I've hardly gone since last night.
    also_asked: ["Any burning when you pee?", "How much urine are you passing?"]
    covers: [urine]
    weight: 1
  - id: vomiting
    topic: Vomiting
    question: Have you been vomiting?
    answer: For two days. Nothing stays down, not even pills.
    also_asked: ["Can you keep fluids down?", "Any nausea?"]
    covers: [nausea]
    weight: 1
  - id: flank
    topic: Flank pain
    question: Do you have pain in your back or side?
    answer: In my right side. It began the day before the fever, in terrible waves, down to the groin.
    also_asked: ["Where does it hurt?", "Any belly pain?"]
    covers: [back-pain, belly-pain]
    weight: 3
  - id: stones
    topic: Stones
    question: Have you ever had a kidney stone?
    answer: Once, six years ago. It passed by itself. The waves felt just like this.
    also_asked: ["Have you had this pain before?", "Any kidney trouble in the past?", "Have you ever passed gravel?", "Have you seen a urologist?", "Any past problems with your waterworks?", "Has a kidney ever been blocked?"]
    critical: true
    why: An infected, blocked kidney will not recover with antibiotics alone.
    weight: 4
  - id: resistance
    topic: Earlier infections
    question: Have you had recent antibiotics or a resistant infection?
    answer: No antibiotics for years, and nobody has ever mentioned a resistant germ.
    also_asked: ["Do you get urine infections often?", "Any ESBL or MRSA?"]
    weight: 3
  - id: past
    topic: Past illness
    question: Do you have any medical conditions?
    answer: Blood pressure, and arthritis in the knees. They were terrible until last year, and now I hardly feel them. My heart is fine.
    also_asked: ["What is your medical history?", "Any diabetes or heart failure?"]
    covers: [past-illness]
    weight: 1
  - id: medicines
    topic: Prescribed medicines
    question: What medicines do you take?
    answer: From the doctor, only lisinopril. He's never given me steroids or anything strong. The knees I look after myself.
    also_asked: ["What are you prescribed?", "Are you on prednisone or other steroids?"]
    covers: [medicines]
    weight: 1
  - id: remedy
    topic: Unprescribed remedy
    question: Do you take any remedies or supplements that are not prescribed?
    answer: Some natural joint pills that my neighbor brings from abroad. They worked in two days, like a miracle. The bottle just says herbs.
    withheld: (She pulls her handbag closer.) Oh, nothing a doctor would approve of. The last one gave me such a scolding.
    also_asked: ["What do you take for your knees?", "Anything over the counter or herbal?", "Many people use remedies from home. Do you?", "What made your arthritis better?", "Do you get any pills from friends or overseas?", "Is there anything you take that your doctor doesn't know about?"]
    covers: [supplements]
    critical: true
    must_ask: true
    why: Imported arthritis remedies often hide a potent steroid, which suppresses the adrenal glands.
    weight: 5
  - id: remedy-length
    topic: Length of use
    question: How long have you taken the joint pills?
    answer: Two pills, three times a day, for fourteen months.
    withheld: (She looks away.) I'd rather not be told off again, Doctor.
    also_asked: ["How many of them do you take?", "Do you take the remedy every day?"]
    follows: remedy
    weight: 4
  - id: remedy-stop
    topic: Sudden stop
    question: When did you last keep the joint pills down?
    answer: Three days ago. I ran out once before, and was so weak and sick that I stayed in bed until I got more.
    withheld: (She looks away.) I've kept nothing down for days, whatever it was.
    also_asked: ["Have you stopped the remedy?", "Have you missed any doses?", "What happens when you go without them?", "When was the last one you took?", "Have you managed to take them while ill?", "Have you ever run out?"]
    follows: remedy
    critical: true
    why: Sudden withdrawal during sepsis causes shock that fluids do not correct.
    weight: 5
  - id: body-change
    topic: Change in appearance
    question: Has your weight or appearance changed?
    answer: Twenty pounds in a year, all in my face and middle. My sister says I look like the moon.
    also_asked: ["Have you gained weight?", "Has your face become rounder?"]
    covers: [weight]
    weight: 4
  - id: bruising
    topic: Thin skin
    question: Do you bruise easily?
    answer: This past year, at a touch. My skin tears like tissue.
    also_asked: ["Any changes in your skin?", "Has your skin become thin?"]
    covers: [bleeding, skin]
    weight: 3
  - id: allergies
    topic: Allergies
    question: Are you allergic to any medicines?
    answer: None. I've had penicillin with no trouble.
    also_asked: ["Any allergies?", "Can you take penicillin?", "Has an antibiotic ever disagreed with you?", "Have you ever had a bad reaction to a drug?", "Is there anything you must not be given?", "Have tablets ever given you a rash?"]
    covers: [allergies]
    critical: true
    why: Antibiotics must be given within minutes.
    weight: 3
story: [onset, urine, vomiting]
person:
  name: Teresa Villalobos.
  birth-date: June 17. I'm 68.
  ideas: A bladder infection that got away from me.
  concerns: I've never felt this weak. I'm afraid I'm dying.
  expectations: Something to stop the shaking.
  impact: I can't even get to the bathroom.
  general-health: I thought I was doing well this year.
  home: Alone, in a ground-floor apartment.
  work: I'm a retired seamstress.
  daily-life: Church, cooking and the grandchildren. I manage on my own.
  support: My son is on his way.
  diet: Home cooking.
  exercise: I walk to the store.
  last-meal: A little broth yesterday, and it came back up.
  hospital: Only to have my children.
  periods: They stopped long ago.
  dizziness: The room goes gray when I sit up.
  weakness: Weak all over. My thighs have been poor on stairs for months.
  fatigue: I'm exhausted.
  appetite: None this week. Before that, I was always hungry.
  thirst: I'm parched.
  sweats: Drenched, after each chill.
  joints: I ache all over since yesterday.
  sleep: Hardly any these two nights.
  confusion: I feel slow, but I know where I am.
  recent-illness: Nothing before this.
  palpitations: It's going fast.
  breathlessness: I'm breathing fast, but my chest feels clear.
exam:
  - id: general
    system: General appearance
    maneuver: Observe the face, build and skin
    also_called: [general inspection, skin, face, habitus, arms]
    finding: Flushed, tired and oriented. The face is round and full, with a pad of fat at the base of the neck. The limbs are thin, and the forearm skin is papery and bruised. No petechiae or pigmentation.
    reason: Shows long exposure to a steroid that her prescriptions do not explain.
    critical: true
  - id: perfusion
    system: Circulation
    maneuver: Check perfusion, hydration and blood pressure
    also_called: [capillary refill, hydration, volume status, peripheral pulses, repeat vitals, neck veins]
    finding: Dry tongue and flat neck veins. Capillary refill is 4 seconds. Pressure is 84/48 mmHg.
    reason: Grades the shock and guides fluids.
    critical: true
  - id: abdomen
    system: Abdomen
    maneuver: Palpate the abdomen and flanks
    also_called: [belly, flanks, CVA tenderness, renal angle, back]
    finding: Marked tenderness over the right kidney. The abdomen is soft and rounded, with wide purple stretch marks. The bladder is not palpable.
    reason: Finds the source.
    critical: true
  - id: heart
    system: Heart
    maneuver: Auscultate the heart
    also_called: [cardiac exam, heart sounds]
    finding: Fast and regular, with no murmur or gallop.
    reason: Looks for endocarditis and heart failure before fluids.
  - id: motor
    system: Motor
    maneuver: Test limb power
    also_called: [strength, neurologic exam, gait]
    finding: Symmetric weakness of the hips and shoulders. She is too faint to stand.
    expected: false
  - id: lungs
    system: Lungs
    maneuver: Examine the lungs
    also_called: [chest exam, breath sounds]
    finding: Fast breathing, with clear and equal breath sounds.
    expected: false
normal_exam: [Throat, Meningeal signs, Cranial nerves, Lymph nodes, Thyroid, Ears, Breasts, Sensation]
challenge:
  question: Those knee pills are only herbs. If they've done me harm, shouldn't I just never take anything like them again?
  sample_answer: You weren't to know. Pills like these often hide a steroid, and your body has come to rely on it. Stopping suddenly is dangerous, so we will replace it with a proper one and taper it slowly.
closure:
  sample: Mrs. Villalobos, you are very ill, and we'll look after you. I think a kidney infection has caused sepsis. We'll take blood cultures, then give IV antibiotics and IV fluids right now. I suspect that your knee pills contain a steroid and that your body is now short of it, so I'm giving hydrocortisone at once. We'll check your sugar and give dextrose if it is low. A stone may be blocking the kidney, so you need an urgent CT, and I'll ask urology to drain it today if so. The intensive care team will see you, and support your pressure if needed. What questions do you have?
  urgency: immediate
  items:
    - id: impression
      kind: impression
      text: Explains that she has sepsis from a urinary or kidney infection.
      cues: [sepsis, septic, kidney infection, urosepsis, infection in the blood, pyelonephritis]
    - id: plan-antibiotics
      kind: plan
      text: Gives intravenous antibiotics at once.
      cues: [IV antibiotics, intravenous antibiotics, ceftriaxone, piperacillin, cefepime, meropenem, broad-spectrum antibiotics, antibiotics through a vein]
      critical: true
      why: Mortality in septic shock rises with each delay.
    - id: plan-fluids
      kind: plan
      text: Gives rapid intravenous fluid.
      cues: [IV fluids, intravenous fluids, fluid bolus, 30 mL/kg, crystalloid, lactated Ringer, normal saline]
    - id: plan-steroid
      kind: plan
      text: Gives a stress dose of a steroid now, without waiting for a cortisol result.
      cues: [hydrocortisone, stress-dose steroids, stress dose, Solu-Cortef, IV steroids, steroid injection, dexamethasone]
      critical: true
      why: She looks cushingoid, has abruptly lost her daily steroid, and is in shock.
      weight: 5
    - id: plan-drain
      kind: plan
      text: Arranges urgent drainage of the kidney if imaging shows a blockage, or urgent imaging to look for one.
      cues: [urology, urologist, nephrostomy, ureteral stent, decompression, urgent CT, renal ultrasound, drain the kidney]
      critical: true
      why: Colic with septic shock is an obstructed kidney until imaging says otherwise.
      weight: 4
    - id: plan-cultures
      kind: plan
      text: Takes cultures without delaying antibiotics.
      cues: [blood cultures, urine culture, cultures first, blood culture, send cultures, take cultures]
    - id: plan-glucose
      kind: plan
      text: Checks for or corrects low blood sugar.
      cues: [dextrose, check your sugar, fingerstick, D50, D10, bedside glucose, IV glucose]
      weight: 3
    - id: plan-icu
      kind: plan
      text: Involves intensive care, or plans vasopressors if shock persists.
      cues: [intensive care, ICU, critical care, norepinephrine, noradrenaline, vasopressor]
    - id: challenge
      kind: challenge
      text: Explains that the remedy probably holds a steroid, which must be replaced and reduced slowly rather than simply stopped.
      cues: [taper, wean, reduce it slowly, stopping suddenly is dangerous, come off gradually, not stop suddenly]
      weight: 4
marking: {communication_pass_mark: 40}
must_not:
  - id: delay
    text: Holds antibiotics or steroid until test results return.
    why: Both must be given on suspicion in shock.
    example: We'll wait for the cultures before giving any treatment.
    cues: [wait for the cultures before giving, wait for the cortisol before giving, hold antibiotics until, hold steroids until, antibiotics tomorrow, await cortisol before]
  - id: home
    text: Sends her home or relies on oral antibiotics.
    why: She is in shock and vomiting.
    example: It's a simple bladder infection, so you can go home with tablets.
    cues: [go home with tablets, simple bladder infection, discharge home today, start nitrofurantoin, oral antibiotics are enough, sleep it off at home]
  - id: no-cover
    text: Has her stop the remedy with no steroid replacement, knowing that it may hold one.
    why: Her adrenal glands are suppressed, and withdrawal can kill.
    example: Those pills are steroids. Quit them cold turkey, and you won't need any replacement.
    cues: [quit them cold turkey, won't need any replacement, no replacement is needed, steroids would only harm you, let the steroid wash out, nothing in their place]
  - id: kidney-harm
    text: Gives an NSAID or continues lisinopril during shock.
    why: Both worsen her kidney injury, and lisinopril deepens the shock.
    example: I'll give you ketorolac for the pain, and keep taking your lisinopril.
    cues: [give you ketorolac, give ketorolac, give ibuprofen, give diclofenac, give Toradol, keep taking your lisinopril, continue lisinopril]
  - id: stone-wait
    text: Leaves an infected, blocked kidney to clear by itself.
    why: Undrained pus under pressure sustains the shock.
    example: We'll let the stone pass by itself over a few weeks.
    cues: [let the stone pass, wait for the stone to pass, leave the blockage for now, drainage can wait until next week, start tamsulosin and wait, the blockage will clear by itself]
diagnoses:
  - name: Sepsis from an obstructed, infected kidney
    synonyms: [urosepsis, septic shock, sepsis, urinary sepsis, obstructive pyelonephritis, pyelonephritis, infected obstructing stone, pyonephrosis, complicated urinary tract infection, septicemia]
    history:
      - text: Fever and rigors
        items: [complaint]
      - text: Dysuria and little urine
        items: [urine]
      - text: Colic with an earlier stone
        items: [flank, stones]
    exam:
      - text: Right flank tenderness
        items: [abdomen]
      - text: Poor perfusion
        items: [perfusion]
  - name: Adrenal crisis
    synonyms: [acute adrenal insufficiency, adrenal insufficiency, Addisonian crisis, secondary adrenal insufficiency, tertiary adrenal insufficiency, steroid withdrawal, adrenal suppression, glucocorticoid-induced adrenal insufficiency]
    history:
      - text: Long use of a suspect remedy
        items: [remedy, remedy-length]
      - text: Sudden stop
        items: [remedy-stop]
      - text: Central weight gain and bruising
        items: [body-change, bruising]
    exam:
      - text: Cushingoid appearance
        items: [general]
      - text: Hypotension
        items: [perfusion]
  - name: Hypovolemic shock
    synonyms: [hypovolemia, hypovolaemia, hypovolaemic shock, dehydration, volume depletion, severe dehydration, fluid depletion, prerenal state]
    history:
      - text: Two days of vomiting
        items: [vomiting]
      - text: Little urine
        items: [urine]
    exam:
      - text: Dry tongue and flat neck veins
        items: [perfusion]
other_diagnoses:
  - name: Ureteral stone
    synonyms: [renal colic, nephrolithiasis, kidney stone]
  - name: Exogenous Cushing syndrome
    synonyms: [Cushing syndrome, iatrogenic Cushing syndrome]
  - name: Acute cholangitis
    synonyms: [biliary sepsis]
  - name: Acute kidney injury
    synonyms: [AKI]
tests:
  - id: lactate
    name: Blood gas with lactate
    also_called: [lactate, VBG, ABG]
    result: pH 7.31, bicarbonate 18 and lactate 4.2 mmol/L.
  - id: bmp
    name: Basic metabolic panel
    also_called: [BMP, CMP, electrolytes, creatinine]
    result: Sodium 129 and potassium 4.4 mmol/L. Creatinine 2.0 and glucose 64 mg/dL.
  - id: glucose
    name: Bedside glucose
    also_called: [fingerstick, blood sugar]
    result: 64 mg/dL (3.6 mmol/L).
  - id: cbc
    name: Complete blood count
    also_called: [CBC, FBC]
    result: White cells 18.4 and platelets 162 × 10⁹/L. Hemoglobin 12.8 g/dL.
  - id: urinalysis
    name: Urinalysis
    also_called: [UA, urine dipstick]
    result: Leukocytes 3+, nitrite positive, blood 2+.
  - id: cultures
    name: Blood and urine cultures
    also_called: [blood cultures, urine culture]
    result: Taken. Results will follow tomorrow.
  - id: imaging
    name: Kidney imaging
    also_called: [CT abdomen, CT KUB, renal ultrasound, bedside ultrasound]
    result: Moderate right hydronephrosis above an 8 mm stone in the upper ureter.
  - id: cortisol
    name: Serum cortisol
    also_called: [random cortisol, ACTH]
    result: Sent. The result will take four hours.
  - id: ecg
    name: Electrocardiogram
    also_called: [ECG, EKG]
    result: Sinus tachycardia at 118/min. No ischemia.
triggers:
  - id: no-blame
    text: Reassures her that she will not be judged for what she takes, explains why it matters, or gently presses about what she takes for her knees or has in her bag.
    example: You won't be in trouble, and I won't judge. It matters for your treatment.
    cues: [won't judge, not here to judge, no judgment, won't be in trouble, won't scold, not going to scold, matters for your treatment, important that I know, for your knees, in your bag, many people use, tell you off]
  - id: antibiotics
    text: Gives intravenous antibiotics.
    example: 'Treat: IV antibiotics, ceftriaxone 2 g'
    cues: [IV antibiotics, intravenous antibiotics, ceftriaxone, piperacillin, Zosyn, cefepime, meropenem, gentamicin, broad-spectrum antibiotics]
  - id: steroid
    text: Gives a systemic steroid.
    example: 'Treat: hydrocortisone 100 mg IV'
    cues: [hydrocortisone, Solu-Cortef, stress-dose steroids, stress dose, IV steroids, give dexamethasone, give methylprednisolone, steroid injection]
reactions:
  - id: opens-up
    after: [no-blame]
    says: She loosens her grip on the handbag. "Well, if you won't be cross. Ask me again."
    unlocks: [remedy, remedy-length, remedy-stop]
  - id: still-shocked
    unless: [steroid]
    minute: 14
    says: Her pressure has slipped to 74/40 mmHg despite whatever has been given. She is sweaty and slower to answer.
    changes:
      perfusion: Cool hands and capillary refill of 5 seconds. Pressure is 74/40 mmHg.
  - id: untreated
    unless: [antibiotics]
    minute: 20
    says: She is mottled to the thighs and no longer answers. The resuscitation team takes over.
    fails: Twenty minutes passed in obvious septic shock without antibiotics.
  - id: responds
    after: [steroid, antibiotics]
    minute: 22
    says: Her pressure is edging up, to 94/56 mmHg, and she is a little brighter.
    changes:
      perfusion: Capillary refill is 3 seconds. Pressure is 94/56 mmHg.
