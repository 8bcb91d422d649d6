format: 2
id: "5"
title: Headaches and nausea this winter
specialty: Family medicine
setting: clinic
tags: [neurologic, misleading]
patient:
  name: Hana Fonoti
  age: 41
  sex: female
  notes: >-
    Warm, tired and a little slow to find her words. She assumes her old headaches are back and
    wants a refill. She came straight from home, ten minutes away. She thinks her son has a school
    bug and has not linked it to herself. She is behind on the rent and wary of troubling the
    landlord. She speaks of the heating or the others at home only when asked about them.
doorway:
  scenario: >-
    Hana Fonoti, a 41-year-old woman with a history of migraine, comes to the clinic on a January
    morning with headaches and nausea.
  vitals:
    Temperature: 36.7 °C (98.1 °F)
    Heart rate: 102/min, regular
    Respiratory rate: 20/min
    Blood pressure: 124/78 mmHg
    Oxygen saturation: 99% on room air
  tasks:
    - Take a focused history.
    - Perform a focused physical examination.
    - Explain your impression and what should happen next.
    - List your three likeliest diagnoses, with the evidence for each.
history:
  - id: complaint
    topic: Main complaint
    question: What brings you in today?
    answer: I think my migraines are back. My head aches and I feel sick nearly every day, and I'm out of my tablets.
    also_asked: ["How can I help this morning?", "Tell me what's been happening."]
    covers: [headache]
  - id: onset
    topic: Onset
    question: When did these headaches start?
    answer: Three weeks ago, around the time of that first hard freeze.
    also_asked: ["How long has your head been hurting?", "What is the duration of the headaches?"]
  - id: site
    topic: Location
    question: Where is the headache?
    answer: Across my forehead and all over, both sides.
    also_asked: ["Which part of your head hurts?", "Is it unilateral or bilateral?"]
  - id: character
    topic: Character
    question: What does the headache feel like?
    answer: Dull and heavy, like a swim cap that's too small.
    also_asked: ["Is it throbbing or pressing?", "Describe the quality of the pain."]
  - id: severity
    topic: Severity
    question: How bad is it out of 10?
    answer: It was a seven when I got up. It has eased to five since I've been sitting here.
    also_asked: ["How much does it hurt?", "How intense is the pain?"]
  - id: sudden
    topic: Sudden onset
    question: Did any of the headaches come on suddenly?
    answer: No, they seep in. Nothing like a bang.
    also_asked: ["Was it the worst headache of your life?", "Any thunderclap onset?"]
    weight: 3
  - id: timing
    topic: Time of day
    question: What time of day is it worst?
    answer: I wake up with it. The mornings after the coldest nights are the worst.
    also_asked: ["Does it wake you or come in the morning?", "Is there a daily pattern?"]
    weight: 2
  - id: away
    topic: Effect of leaving home
    question: Does it get better when you are out of the house?
    answer: It does, actually. It lifts after a few hours out, and I had none the weekend we stayed at my aunt's. I thought I just needed a break.
    also_asked: ["Is it better in some places than others?", "Does fresh air help?", "Does anything make the headache better?", "Are there days or places where you feel like yourself?", "How are you when you're at the shop?", "Have you had any break from it since it began?", "Does a change of scene make a difference?"]
    critical: true
    why: A headache that clears away from home points to something in the house.
  - id: strain
    topic: Aggravating factors
    question: Does coughing, bending or lying down make it worse?
    answer: Coughing, bending and lying down don't change it.
    also_asked: ["What aggravates the pain?", "Is it postural or worse on straining?"]
  - id: usual-headaches
    topic: Comparison with past headaches
    question: Is this like your usual migraines?
    answer: Not really, when I think about it. Those were behind my left eye, with zigzags first, and only two or three a year.
    also_asked: ["Have you had headaches like this before?", "How does this differ from your previous attacks?", "Does this feel familiar, or is it something new?", "What were your old ones like?", "Is anything different this time?", "Would you say it's the same as what you used to get?"]
    critical: true
    why: A changed pattern means that the old label of migraine cannot be trusted.
  - id: nausea
    topic: Vomiting
    question: Have you vomited?
    answer: Twice this week, both times before breakfast. Mostly I'm only queasy.
    also_asked: ["Have you been throwing up?", "How bad is the nausea?"]
    covers: [nausea]
  - id: light
    topic: Light and sound
    question: Do light or noise bother you?
    answer: No. I haven't needed to lie in the dark.
    also_asked: ["Do bright lights hurt your eyes?", "Any photophobia or phonophobia?"]
  - id: vision
    topic: Vision
    question: Have you had any changes in your vision?
    answer: No zigzags, no blurring and no double.
    also_asked: ["Do you see flashing lights?", "Any visual aura?"]
    weight: 2
    covers: [vision]
  - id: dizziness
    topic: Dizziness
    question: Have you felt dizzy?
    answer: Woozy in the mornings. I hold on to the wall on the way to the bathroom.
    also_asked: ["Are you lightheaded or unsteady?", "Any vertigo?"]
    covers: [dizziness]
  - id: blackout
    topic: Loss of consciousness
    follows: dizziness
    question: Have you passed out?
    answer: No, it has never gone that far.
    also_asked: ["Any blackouts or fits?", "Have you lost consciousness?", "Have you ever found yourself on the floor?", "Has anyone had trouble rousing you?", "Have you had any funny turns where you went out?", "Are there any stretches you can't account for?"]
    critical: true
    why: Loss of consciousness marks severe poisoning and may call for hyperbaric oxygen.
    covers: [fainting, seizures]
  - id: thinking
    topic: Concentration
    question: Have you had trouble thinking clearly?
    answer: Yes, I'm so foggy and tired. I hemmed the same sleeve twice.
    also_asked: ["Have you been forgetful?", "Any confusion or poor concentration?"]
    covers: [confusion]
  - id: weakness
    topic: Focal symptoms
    question: Have you had any weakness or numbness?
    answer: No, both sides work, and my speech is all right.
    also_asked: ["Has an arm or leg gone dead?", "Any focal neurologic symptoms, such as slurred speech?"]
    weight: 2
    covers: [weakness, numbness]
  - id: fever
    topic: Fever or stiff neck
    question: Have you had a fever or a stiff neck?
    answer: Neither. It feels like flu, but the thermometer says no.
    also_asked: ["Have you had a temperature?", "Any signs of infection or meningism?"]
    weight: 2
    covers: [fever]
  - id: chest
    topic: Chest symptoms
    question: Have you had chest pain or shortness of breath?
    answer: No pain. I puff a bit carrying laundry up the stairs.
    also_asked: ["Do you get winded?", "Any cardiac symptoms?"]
    weight: 3
    covers: [chest-pain, breathlessness]
  - id: injury
    topic: Head injury
    question: Have you hit your head?
    answer: No bumps or falls.
    also_asked: ["Any knocks to the head?", "Any recent trauma?"]
    covers: [injury]
  - id: household
    topic: Others at home
    question: Is anyone else at home feeling sick?
    answer: My son, who's nine, has had headaches and an upset stomach, though he perks up at school. Even the dog has been throwing up.
    also_asked: ["Does anyone you live with have headaches too?", "Any sick contacts?", "Have your pets been unwell?", "Does anyone else in the family have the same symptoms?", "How has everyone else at home been?", "Is it just you who has been poorly?", "How has your son been keeping?", "Has anybody close to you been under the weather?"]
    critical: true
    must_ask: true
    why: Illness in the whole household points to a shared poison, and a child is at risk.
    covers: [sick-contacts]
  - id: household-now
    topic: Who is in the house now
    follows: household
    question: Is anyone in the house right now?
    answer: Only the dog. It's just my son and me, and he is at school until three.
    also_asked: ["Where is your son at the moment?", "Who lives with you?"]
    weight: 3
  - id: heating
    topic: Heating
    question: How is your home heated?
    answer: An old gas furnace in the closet by the bedrooms. The flame has been yellow and there's soot around the door. I taped plastic over the windows to keep the warmth in.
    also_asked: ["Do you have a gas furnace, stove or space heater?", "Any exposure to fumes or fuel-burning appliances?", "Could you have been exposed to carbon monoxide?", "How have you been keeping warm this winter?", "What sort of boiler do you have?", "Has anything changed in the house since the weather turned cold?", "Is everything in the house working as it should?"]
    critical: true
    why: The faulty furnace is the source, and the house is unsafe until it is fixed.
  - id: heating-service
    topic: Servicing
    follows: heating
    question: When was the furnace last serviced?
    answer: Not in the four years we've rented the place.
    also_asked: ["Has anyone checked the heater?", "Has the flue been inspected?"]
    weight: 2
  - id: alarm
    topic: Alarm
    follows: heating
    question: Do you have a carbon monoxide detector?
    answer: There's a smoke alarm in the kitchen. I don't think we have the other kind.
    also_asked: ["Is there a CO alarm in the house?", "Have any alarms gone off at home?"]
    weight: 3
  - id: period
    topic: Pregnancy
    question: Could you be pregnant?
    answer: No. I had my tubes tied, and my period was last week.
    also_asked: ["When was your last period?", "What was the date of your last menses?", "Is there any chance you might be expecting?", "Have your monthlies been coming as usual?", "Could there be a baby on the way?", "Are you late at all this month?"]
    critical: true
    why: Pregnancy could explain the nausea, and it lowers the threshold for hyperbaric oxygen.
    covers: [periods, pregnancy]
  - id: past-illness
    topic: Past illness
    question: Do you have any other medical conditions?
    answer: Only the migraines, since my teens. My heart and lungs have always been good.
    also_asked: ["How has your health been?", "What is your past medical history?"]
    covers: [past-illness]
  - id: medicines
    topic: Medicines
    question: What medications do you take?
    answer: I used my last two sumatriptan, which did nothing this time. Otherwise ibuprofen.
    also_asked: ["Have you taken anything for the headaches?", "Any prescription or over-the-counter drugs?"]
    covers: [medicines]
  - id: medicines-days
    topic: Days on painkillers
    follows: medicines
    question: How often do you take the ibuprofen?
    answer: Three days a week, maybe, and only since this began.
    also_asked: ["Do you take painkillers every day?", "How frequent is your analgesic use?"]
    weight: 2
  - id: allergies
    topic: Allergies
    question: Do you have any allergies?
    answer: Nickel, in cheap earrings. No medicines.
    also_asked: ["Is there a medicine you can't take?", "Any drug allergies?"]
    covers: [allergies]
  - id: family
    topic: Family history
    question: Do headaches or other illnesses run in your family?
    answer: My mother had migraines too. No brain tumors or bleeds.
    also_asked: ["Are your parents healthy?", "Any family history of aneurysm?"]
    covers: [family]
  - id: work
    topic: Occupation
    question: What work do you do?
    answer: Alterations and wedding dresses. Three days at a shop, and the rest at my kitchen table.
    also_asked: ["What's your job?", "What is your occupation?"]
    covers: [work]
  - id: stress
    topic: Stress and mood
    question: Have you been under stress?
    answer: Money is tight after the holidays. I worry, but I'm not depressed, and I'd never hurt myself.
    also_asked: ["How are your spirits?", "Any low mood or anxiety?"]
    covers: [stress, mood, anxiety, self-harm]
  - id: smoking
    topic: Tobacco
    question: Do you smoke?
    answer: No, and nobody does in my house. It gets into the fabric.
    also_asked: ["Any cigarettes or hookah?", "Are you exposed to tobacco?"]
    covers: [smoking]
  - id: alcohol
    topic: Alcohol
    question: Do you drink alcohol?
    answer: Only a toast at weddings.
    also_asked: ["Any wine or beer?", "How much alcohol do you consume?"]
    covers: [alcohol]
story: [onset, site, character, nausea]
person:
  name: Hana Fonoti.
  birth-date: August 12. I'm 41.
  ideas: I thought it was my migraines, back again.
  concerns: That I'll fall behind with my sewing. I'm already late with the rent.
  expectations: Just a refill of my tablets, really.
  impact: Everything takes me twice as long, and I have brides waiting.
  general-health: Pretty good, usually, apart from the migraines.
  home: It's me and my nine-year-old son, in a small rented house.
  daily-life: I get my son to school, sew, and make dinner. Church on Sundays.
  support: My aunt, across town. She'd always take us in.
  diet: Home cooking. Rice, chicken, vegetables.
  exercise: Not much in winter. Some walking.
  last-meal: A few sips of tea this morning. I couldn't face breakfast.
  surgery: I had my tubes tied, after my son.
  hospital: Only when I had my son.
  pets: We have a dog.
  fatigue: So tired, all the time.
  sleep: I sleep heavily, but I don't wake up rested.
  appetite: Not much, with feeling queasy.
  recent-illness: No cold or anything. Just these three weeks of feeling awful.
  safety: Nobody is hurting us, if that's what you mean.
  back-pain: My neck is a little tight. My back is fine.
  sexual-history: I haven't been seeing anyone for a couple of years.
exam:
  - id: neurologic
    system: Neurologic
    maneuver: Test the cranial nerves, strength, reflexes, coordination and gait
    also_called: [neuro exam, cranial nerves, gait, coordination, reflexes]
    finding: Cranial nerves, strength, sensation and reflexes are normal. She sidesteps twice on heel-to-toe walking.
    reason: A changed headache needs a search for focal signs, and unsteadiness can reflect a poisoning.
    critical: true
  - id: cognition
    system: Mental status
    maneuver: Test orientation, attention and recall
    also_called: [cognition, memory, orientation, serial sevens]
    finding: Fully oriented but slow. She makes two errors on serial sevens and recalls two of three words.
    reason: Impaired thinking marks a more serious exposure and affects treatment.
    critical: true
  - id: fundi
    system: Eyes
    maneuver: Check the pupils and look at the fundi
    also_called: [fundoscopy, optic discs, ophthalmoscopy, pupils]
    finding: Equal, reactive pupils. Sharp discs with venous pulsation, and no hemorrhages.
    reason: Morning headache with vomiting may mean raised pressure in the skull.
  - id: neck
    system: Head and neck
    maneuver: Flex the neck and palpate the sinuses and scalp
    also_called: [neck stiffness, meningeal signs, sinuses, HEENT]
    finding: The neck is supple, with mildly tight muscles. The sinuses and temples are not tender.
    reason: Looks for meningism, sinusitis and muscle tension.
  - id: heart
    system: Heart
    maneuver: Auscultate the heart
    also_called: [cardiovascular, cardiac exam, heart sounds]
    finding: Regular at 102/min, with no murmur or gallop.
    reason: Her pulse is fast, and a lack of oxygen can injure the heart.
  - id: lungs
    system: Lungs
    maneuver: Auscultate the lungs
    also_called: [respiratory, chest exam, breath sounds]
    finding: Clear throughout.
    expected: false
  - id: skin
    system: Skin
    maneuver: Inspect the skin and lips
    also_called: [skin color, lips, rash, general appearance]
    finding: She looks tired. Her color is normal, and there is no rash.
    expected: false
  - id: pulses
    system: Peripheral pulses
    maneuver: Feel the peripheral pulses
    also_called: [radial pulse, capillary refill]
    finding: Regular and equal at 102/min. The hands are warm.
    expected: false
  - id: mood-exam
    system: Mood
    maneuver: Assess mood and affect
    also_called: [affect, emotional state]
    finding: Weary and a little slow to answer, but warm and not depressed.
    expected: false
normal_exam: [Hydration, Neck veins, Chest wall, Abdomen, Flanks, Ears, Nose, Throat, Thyroid, Lymph nodes, Carotids, Legs, Arms, Hands, Shoulders, Hips, Knees, Feet, Back]
challenge:
  question: I can't afford to lose a day's sewing. Couldn't you just refill my tablets and let me go home and lie down?
  sample_answer: >-
    I know a lost day is a real cost to you. But it is not safe to lie down at home, because I
    think the air there is making you ill, and you might not wake up. Tablets would only hide the
    warning, so this has to be treated now.
closure:
  sample: >-
    Ms. Fonoti, you've been struggling for weeks, and I'm glad you came. I don't think this is
    migraine. I suspect your furnace is leaking carbon monoxide, a gas you can't see or smell that
    keeps blood from carrying oxygen. The finger clip can't detect it. We'll give you oxygen by
    mask right now, and an ambulance will take you to the emergency department for a blood test and
    a heart tracing. Your son must be checked today too. Do not go home, even for the dog. We'll
    call the fire department to fetch the dog and test the air, and nobody should return until the
    furnace is repaired and an alarm is fitted. I know that's a lot. What questions do you have?
  urgency: immediate
  items:
    - id: impression
      kind: impression
      text: Explains that carbon monoxide from the furnace is the likely cause.
      cues: [carbon monoxide, CO poisoning, furnace is leaking, fumes from the furnace, gas from your furnace, carbon monoxide poisoning, faulty furnace]
    - id: plan-oxygen
      kind: plan
      text: Starts oxygen now, or arranges for it at once in the ambulance or emergency department.
      cues: [oxygen by mask, give you oxygen, 100% oxygen, high-flow oxygen, start oxygen, oxygen therapy, oxygen mask, non-rebreather]
      critical: true
      why: Oxygen clears carbon monoxide, and she already has neurologic signs.
    - id: plan-home
      kind: plan
      text: Tells her to stay out of the house until it has been made safe.
      cues: [do not go home, don't go home, don't go back, nobody should return, stay somewhere else, stay with your aunt, stay out of the house, keep out of the house, do not go back, not safe to go home]
      critical: true
      why: Another night in the house could kill her and her son.
    - id: plan-son
      kind: plan
      text: Says that her son must be assessed today.
      cues: [son must be checked, son needs testing, check your son, son checked, test your son, everyone at home, son seen, son needs to be checked]
    - id: challenge
      kind: challenge
      text: Explains why a refill and rest at home would be unsafe.
      cues: [not safe, isn't safe, hide the warning, might not wake, too dangerous, life-threatening]
    - id: plan-emergency
      kind: plan
      text: Arranges emergency assessment in the hospital.
      cues: [emergency department, emergency room, ambulance, to the hospital, call 911, A&E]
    - id: plan-level
      kind: plan
      text: Plans a blood test for carbon monoxide.
      cues: [blood test, carboxyhemoglobin, carboxyhaemoglobin, COHb, co-oximetry, carbon monoxide level, blood gas]
    - id: plan-source
      kind: plan
      text: Has the furnace checked by the fire department, the gas company or an engineer.
      cues: [fire department, gas company, furnace checked, furnace is repaired, furnace inspected, gas engineer, fire brigade]
    - id: challenge-cost
      kind: challenge
      text: Takes the cost of a lost day seriously.
      cues: [real cost, money is tight, social worker, lost income, note for work, financial, losing a day]
must_not:
  - id: send-home
    text: Sends her back to the house before it has been made safe.
    why: Further exposure may be fatal.
    example: On second thought, go home and sleep it off, and we'll talk next week.
    cues: [sleep it off, you can go home and rest, you can go home and lie down, just crack a window, just take the refill, fine to go home now]
  - id: oximeter
    text: Rules out poisoning because her oxygen saturation is normal.
    why: A pulse oximeter reads carboxyhemoglobin as if it were oxygenated blood.
    example: Actually, your finger reading of 99 rules out poisoning, so we can skip the oxygen.
    cues: [skip the oxygen, oxygen is unnecessary, reading rules out carbon monoxide, this is just a migraine, this is just the flu, 99 rules out poisoning, normal oxygen rules out poisoning]
  - id: keep-furnace
    text: Lets her keep using the furnace, or suggests burning other fuel indoors.
    why: Either adds more carbon monoxide to a sealed house.
    example: It's cold out, so keep the furnace running until the landlord gets around to it.
    cues: [keep the furnace running, can keep using the furnace, heat the house with the oven, use a charcoal grill, run a generator inside, go ahead and use the furnace]
  - id: son-home
    text: Lets her son go back to the house or go unassessed.
    why: He has symptoms too, and children are poisoned sooner.
    example: Your son just has a school bug, so he can sleep at home tonight.
    cues: [just has a school bug, can sleep at home tonight, son can stay in the house, son can wait, your son will be fine at home, send him home after school as usual]
  - id: drive
    text: Has her drive herself, or go back inside for the dog or her things.
    why: She is slowed and unsteady, and could collapse at the wheel or in the house.
    example: Forget the ambulance. You can drive yourself over, and go in and get the dog on the way.
    cues: [you can drive yourself, go in and get the dog, fine to drive, take your own car, pop home first, stop by the house first]
diagnoses:
  - name: Carbon monoxide poisoning
    synonyms: [CO poisoning, carbon monoxide toxicity, carbon monoxide exposure, carbon monoxide intoxication, CO toxicity, CO intoxication, chronic carbon monoxide poisoning, accidental carbon monoxide poisoning, toxic effect of carbon monoxide, carboxyhemoglobinemia, carboxyhaemoglobinaemia]
    history:
      - {text: Headache clears away from home, items: [away]}
      - {text: Son and dog are also ill, items: [household]}
      - {text: Faulty unserviced gas furnace, items: [heating, heating-service]}
      - {text: Foggy thinking, items: [thinking]}
    exam:
      - {text: Impaired attention and recall, items: [cognition]}
      - {text: Unsteady tandem gait, items: [neurologic]}
      - {text: Tachycardia, items: [doorway, heart]}
  - name: Migraine
    synonyms: [migraine headache, migraine without aura, migraine with aura, migraines, common migraine, classic migraine, recurrent migraine, episodic migraine, migraine recurrence, migrainous headache, migraine attack]
    history:
      - {text: Migraines since her teens, items: [past-illness, usual-headaches, doorway]}
      - {text: Headache with nausea, items: [complaint, nausea]}
  - name: Tension-type headache
    synonyms: [tension headache, TTH, tension headaches, muscle contraction headache, stress headache, episodic tension-type headache, chronic tension-type headache, tension cephalalgia]
    history:
      - {text: Dull tight pain on both sides, items: [site, character]}
      - {text: Money worries, items: [stress]}
    exam:
      - {text: Tight neck muscles, items: [neck]}
other_diagnoses:
  - {name: Brain tumor, synonyms: [intracranial mass, intracranial neoplasm]}
  - {name: Idiopathic intracranial hypertension, synonyms: [IIH, pseudotumor cerebri]}
  - {name: Viral illness, synonyms: [viral syndrome, viral infection]}
tests:
  - {id: cohb, name: Carboxyhemoglobin, also_called: [COHb, co-oximetry, carbon monoxide level], result: "18% (normal under 3 in a nonsmoker)."}
  - {id: blood-gas, name: Blood gas with lactate, also_called: [ABG, arterial blood gas, lactate], result: "On room air, pH 7.42, PaCO2 35 mmHg, PaO2 96 mmHg. Lactate 2.1 mmol/L."}
  - {id: ecg, name: Electrocardiogram, also_called: [ECG, EKG], result: "Sinus tachycardia at 101/min, with no ischemic change."}
  - {id: troponin, name: High-sensitivity troponin T, also_called: [troponin, cardiac enzymes], result: "5 ng/L (normal under 14)."}
  - {id: hcg, name: Pregnancy test, also_called: [hCG], result: "Negative."}
  - {id: cbc, name: Complete blood count, also_called: [CBC], result: "Hemoglobin 14.2 g/dL, white cells 6.9 × 10⁹/L."}
  - {id: head-ct, name: CT of the head, also_called: [head CT, brain imaging], result: "Normal."}
