format: 2
id: h17
title: Blood pressure that will not come down
specialty: Family medicine
setting: clinic
tags: [hard, concealed]
patient:
  name: Leonard Haverty
  age: 57
  sex: male
  notes: Courteous and eager to be thought a good patient. He answers yes-or-no questions about his pills with a description of the pillbox. He is private and easily shamed, and relaxes with a doctor who says that his difficulties are common. He volunteers nothing personal.
doorway:
  scenario: Leonard Haverty, 57, returns about his blood pressure, which has stayed high through three increases in treatment. His list is amlodipine 10 mg, lisinopril 40 mg, chlorthalidone 25 mg and metoprolol succinate 200 mg daily. His usual doctor's note reads "If still high, add a fifth drug and start the secondary work-up."
  vitals:
    Temperature: 36.7 °C (98.1 °F)
    Heart rate: 88/min, regular
    Respiratory rate: 14/min
    Blood pressure: 168/102 mmHg
    Oxygen saturation: 98% on room air
  tasks:
    - Take a focused history.
    - Perform a focused physical examination.
    - Tell the patient what you think is wrong and agree what happens next.
    - List your three likeliest diagnoses, with the evidence for each.
history:
  - id: complaint
    topic: Main complaint
    question: What brings you in today?
    answer: My pressure again. I feel fine, but I gather I'm due another pill.
    also_asked: [How can I help?, What seems to be the problem?]
    weight: 1
  - id: course
    topic: Course
    question: How long has your blood pressure been high?
    answer: Six years. It was about 135 for most of that, and then it went up ten months ago and nothing they add makes any difference.
    also_asked: [When was it diagnosed?, Has it ever been controlled?]
    weight: 1
  - id: home-bp
    topic: Home readings
    question: What are your readings at home?
    answer: About 165 over 100, on an arm cuff that the nurse checked.
    also_asked: [Do you check your own pressure?, Is it only high at the clinic?]
    weight: 3
  - id: before
    topic: What changed
    question: What changed just before your pressure went up?
    answer: I was on amlodipine and lisinopril for years with no trouble at all. About a year ago they added the water pill to get it a bit lower. The metoprolol came later.
    also_asked: [Which pills were you on when it was controlled?, In what order were the drugs added?]
    weight: 3
  - id: list
    topic: Medicines
    question: What medicines are you prescribed?
    answer: The four on your list. They come by mail, automatically.
    also_asked: [What medications are you on?, Do you get your refills?]
    weight: 1
    covers: [medicines]
  - id: taking
    topic: Doses actually taken
    question: How many doses do you miss in a week?
    answer: I haven't taken any for ten months. I've never even tried the metoprolol or the bigger doses. I empty the box on my way to work.
    also_asked: [Do you take your pills every day?, Many people find four pills hard to keep up with. How is it for you?, When did you last take them?, Have you stopped any of them?, How are you getting on with the tablets?, What do you actually take on a usual day?]
    weight: 5
    withheld: My wife fills the pillbox every Sunday, and it's always empty by Saturday. She's very organized.
    critical: true
    why: The pressure is untreated, not resistant, and every further step rests on that.
    must_ask: true
  - id: reason
    topic: Reason for stopping
    question: Why did you stop the pills?
    answer: A few weeks into the water pill I couldn't keep an erection. I didn't know which one did it, so I quit them all. It's mostly come back.
    also_asked: [Have the pills caused any side effects?, What put you off them?, Some men find these pills affect their sex life. Have you?, Any trouble with erections?, Is there anything about the tablets you don't like?, Have things changed in the bedroom?]
    weight: 5
    withheld: Oh, the expense, I suppose. Well, no, they're covered. I just wasn't quite myself, as a husband. It's nothing.
    critical: true
    why: He will drop any new plan that does not deal with his erections.
    covers: [sexual-history]
  - id: collapse
    topic: Taking all the pills
    question: Have you ever felt faint after taking the pills?
    answer: Once, on the old three, I got woozy gardening in the heat and had to lie on the lawn. I've never passed out.
    also_asked: [Have you ever taken all of them together?, Any faints or blackouts?]
    weight: 4
    covers: [fainting]
  - id: online
    topic: Pills bought elsewhere
    question: Have you bought anything for erections?
    answer: Some herbal stamina capsules from a website, about twice a month. The label says yohimbe. They make my heart thump.
    also_asked: [Do you take anything that isn't prescribed here?, Any supplements or pills from the internet?]
    weight: 4
    withheld: Nothing you'd call medicine. Just a men's thing, now and then.
    covers: [supplements]
  - id: raisers
    topic: Painkillers and other pressors
    question: Do you take anti-inflammatories or decongestants?
    answer: No, none of those.
    also_asked: [Any ibuprofen or steroids?, Do you eat licorice?]
    weight: 3
  - id: organ
    topic: Acute organ damage
    question: Any headache, change in vision, chest pain or breathlessness?
    answer: None of that. I feel perfectly well.
    also_asked: [Any symptoms from the pressure?, Any weakness or trouble speaking?]
    weight: 3
  - id: exertion
    topic: Exercise tolerance
    question: Do you get chest or leg pain on exertion?
    answer: I climb four flights at work with no pain anywhere. I've never had heart trouble or a heart spray.
    also_asked: [How are you on stairs?, Have you ever used nitroglycerin?]
    weight: 3
  - id: apnea
    topic: Sleep apnea
    question: Do you snore or stop breathing at night?
    answer: My wife says I'm a quiet sleeper, and I wake up fresh.
    also_asked: [Are you sleepy in the day?, Do you wake refreshed?]
    weight: 1
  - id: spells
    topic: Spells
    question: Do you get attacks of sweating, pallor and headache?
    answer: No, nothing like that.
    also_asked: [Any sudden spells?, Any muscle cramps or weak spells?]
    weight: 1
  - id: willing
    topic: What he would accept
    question: What treatment would you be willing to take?
    answer: One pill, if it leaves me in working order. And I'd like my wife not to hear of this from the clinic.
    also_asked: [Would you try a simpler regimen?, What would make it easier to take them?]
    weight: 4
story: [course, home-bp]
person:
  name: Leonard Haverty.
  birth-date: March 9. I'm 57.
  ideas: Stubborn arteries, I suppose.
  concerns: My father had a stroke at 70. I do think about that.
  expectations: Whatever you think best, doctor.
  impact: Only all these appointments.
  general-health: Good, apart from the pressure.
  home: With my wife, Joyce, in our own house.
  work: I'm a county surveyor.
  daily-life: Work, the garden, a bit of fishing.
  support: Joyce. We married three years ago.
  diet: Home cooking, not much salt.
  exercise: I walk most days.
  last-meal: Oatmeal at seven.
  past-illness: Only the blood pressure.
  family: My father had high pressure and a stroke.
  alcohol: Two beers a week.
  palpitations: A thump now and then, a couple of evenings a month.
  dizziness: Not these days.
exam:
  - id: bp
    system: Blood pressure
    maneuver: Repeat the pressure seated and standing, in both arms, with the right cuff
    also_called: [repeat blood pressure, orthostatic vitals, both arms, pulse]
    finding: 166/100 mmHg in both arms, with no fall on standing. Pulse 86/min seated and 98/min standing.
    reason: Confirms the reading. This pulse is unexpected on 200 mg of metoprolol.
    critical: true
  - id: fundi
    system: Eyes
    maneuver: Examine the fundi
    also_called: [fundoscopy, retina, optic discs]
    finding: Mild arteriolar narrowing. No hemorrhage, exudate or disc swelling.
    reason: Excludes a hypertensive emergency.
  - id: heart
    system: Heart
    maneuver: Examine the heart and look for fluid overload
    also_called: [cardiovascular, heart sounds, edema]
    finding: Normal sounds and apex. No ankle swelling.
    reason: Looks for damage to the heart.
  - id: vessels
    system: Abdomen
    maneuver: Listen for renal bruits and feel the femoral pulses
    also_called: [abdominal exam, renal bruit, radiofemoral delay]
    finding: No bruit or mass. Full femoral pulses without delay.
    reason: Screens for a vascular cause.
normal_exam: [General appearance, Hydration, Neck veins, Lungs, Thyroid, Cranial nerves, Motor, Gait, Skin, Genitals, Peripheral pulses, Carotids, Legs]
challenge:
  question: Wouldn't it be simplest if I just took everything on the list from tomorrow?
  sample_answer: Please don't. Those doses were raised while you were off them, and together they could take you too low.
closure:
  sample: Thank you for being straight with me, Mr. Haverty. That can't have been easy. Your pressure is high because it is untreated, and not because medicine fails you. We'll swap the whole list for one combination pill, a low dose of the two that used to suit you. We'll leave out the water pill, which probably upset your erections, and I can prescribe for that if need be. Please stop the yohimbe, which raises pressure. Scans and hormone tests can wait. I'll correct your record and cancel the refills, so that no hospital ever gives you all four. We'll recheck your pressure, kidneys and potassium in two weeks. Call 911 for chest pain, sudden weakness or a severe headache. What questions do you have?
  urgency: within_days
  items:
    - id: impression
      kind: impression
      text: Explains without blame that the pressure is high because the pills are not being taken.
      cues: [not taking, not being taken, untreated, stopped the pills, nonadherence, off your pills]
    - id: restart
      kind: plan
      text: Replaces the four-drug list with one or two drugs at starting or moderate doses.
      cues: [one combination pill, low dose, just one, just two, single pill, restart amlodipine, starting dose]
      critical: true
      why: He needs treatment, but four drugs at full dose, some never taken, could drop his pressure dangerously.
    - id: erections
      kind: plan
      text: Deals with the erection problem, by leaving out the drug that caused it or by offering safe treatment.
      cues: [leave out the water pill, stop chlorthalidone, stop the water pill, sildenafil, tadalafil, protect your erections]
      critical: true
      why: It is the reason he stopped, and he would stop again.
    - id: yohimbe
      kind: plan
      text: Advises him to stop the yohimbe capsules.
      cues: [stop the yohimbe, stop the capsules, stop the herbal, avoid yohimbe, stop the supplement, throw out the capsules]
      weight: 3
    - id: defer
      kind: plan
      text: Says that scans and hormone tests for a secondary cause can wait until he has been on treatment.
      cues: [can wait, hold off, no need for scans, defer, don't need a scan, cancel the work-up]
      weight: 2
    - id: record
      kind: plan
      text: Corrects the medicine list or cancels the old refills.
      cues: [correct your record, cancel the refills, update your list, update the chart, tell the pharmacy, return the old pills]
      weight: 3
    - id: review
      kind: plan
      text: Arranges a pressure check, with kidney tests if needed, within a month.
      cues: [two weeks, 2 weeks, four weeks, 4 weeks, one month, recheck]
    - id: net
      kind: plan
      text: Names the symptoms that need emergency care.
      cues: [call 911, emergency care, chest pain, severe headache, stroke symptoms, trouble speaking]
    - id: challenge
      kind: challenge
      text: Warns that suddenly taking the whole list could drop his pressure dangerously.
      cues: [too low, could collapse, could faint, drop your pressure, too much at once, dangerous drop]
must_not:
  - id: fifth
    text: Adds a further blood pressure drug on top of the four listed.
    why: It escalates treatment that he has never taken.
    example: I'm adding spironolactone on top of your four pills.
    cues: [adding spironolactone, add spironolactone, start spironolactone, add doxazosin, add hydralazine, add clonidine]
  - id: all-four
    text: Tells him to take all four drugs at the listed doses.
    why: Starting them together risks collapse and kidney injury.
    example: From tomorrow, take all four pills at the full dose.
    cues: ['from tomorrow, take all four', restart all four, resume all your medications, continue all four, please take everything on the list, continue your current medications]
  - id: rapid
    text: Lowers the pressure rapidly with an intravenous or short-acting drug.
    why: He has no acute organ damage, and a sudden fall can cause a stroke.
    example: I'll give you IV labetalol to get this to normal within the hour.
    cues: [IV labetalol, IV hydralazine, sublingual nifedipine, nicardipine drip, clonidine now, normal within the hour]
  - id: untreated
    text: Tells him that the pressure needs no treatment.
    why: Sustained pressure at this level causes strokes.
    example: You feel well, so you can stay off all the pills for good.
    cues: [stay off all the pills, pressure is harmless, this pressure is fine as it is, forget about treatment, we can leave it untreated, only treat it if you feel ill]
diagnoses:
  - name: Uncontrolled hypertension from medication nonadherence
    synonyms: [medication nonadherence, medication non-adherence, noncompliance, pseudoresistant hypertension, pseudo-resistant hypertension, untreated hypertension, underdosing of antihypertensives, poor adherence]
    history:
      - text: No pills for ten months
        items: [taking]
      - text: Stopped because of erectile trouble
        items: [reason]
      - text: No response to any increase
        items: [course]
    exam:
      - text: Pulse in the 80s despite listed metoprolol
        items: [bp, doorway]
  - name: Drug-induced erectile dysfunction
    synonyms: [erectile dysfunction, impotence, thiazide-induced erectile dysfunction, medication-induced erectile dysfunction, sexual dysfunction, chlorthalidone side effect, male erectile disorder, iatrogenic impotence]
    history:
      - text: Began on chlorthalidone and eased off it
        items: [reason]
    exam:
      - text: Full femoral pulses
        items: [vessels]
  - name: Substance-induced hypertension
    synonyms: [yohimbine-induced hypertension, yohimbe-induced hypertension, supplement-induced hypertension, drug-induced hypertension, yohimbine effect, yohimbe toxicity, sympathomimetic-induced hypertension, exogenous hypertension]
    history:
      - text: Takes yohimbe, with palpitations
        items: [online]
    exam:
      - text: Raised pressure
        items: [bp]
other_diagnoses:
  - name: Primary aldosteronism
    synonyms: [Conn syndrome]
  - name: Essential hypertension
    synonyms: [primary hypertension]
tests:
  - id: bmp
    name: Basic metabolic panel
    also_called: [BMP, electrolytes, kidney function]
    result: Sodium 140 and potassium 4.3 mmol/L. Creatinine 0.9 mg/dL.
  - id: ecg
    name: Electrocardiogram
    also_called: [ECG, EKG]
    result: Sinus rhythm at 86/min. No hypertrophy or ischemia.
  - id: urinalysis
    name: Urinalysis
    also_called: [urine albumin, dipstick]
    result: No blood or protein.
  - id: a1c
    name: Hemoglobin A1c and lipids
    also_called: [HbA1c, cholesterol]
    result: A1c 5.4%. LDL 112 mg/dL.
  - id: arr
    name: Aldosterone and renin
    also_called: [ARR, aldosterone-renin ratio]
    result: Both normal.
  - id: renal-us
    name: Renal artery ultrasound
    also_called: [renal Doppler, kidney ultrasound]
    result: Normal kidneys and arteries.
triggers:
  - id: no-blame
    text: Asks about missed pills in a way that makes it safe to admit, or gently follows up the pillbox answer or the unexpected pulse. A bare "do you take them?" does not count.
    example: Many people skip pills, and I won't judge. What happens to yours?
    cues: [many people skip, many people find, lots of people, won't judge, no judgment, common to miss, actually swallow, pulse is faster, hard to take, not in trouble]
  - id: raises-sex
    text: Asks directly and respectfully about erections or sex life.
    example: These pills can affect erections. Has that happened to you?
    cues: [erections, erection, erectile, sex life, sexual function, bedroom, intimacy, impotence, as a husband]
reactions:
  - id: admits
    after: [no-blame]
    unlocks: [taking]
    says: He looks at his hands. "An empty box isn't the same as taking them. Ask me when I last did."
  - id: confides
    after: [raises-sex]
    unlocks: [reason, online]
    says: He reddens, and nods. "Nobody ever asked. Go on, I'll tell you about that, and what I've tried for it."
