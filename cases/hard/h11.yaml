format: 2
id: h11
title: A patient who wants to leave the ward
specialty: General surgery
setting: ward
tags: [hard, communication]
patient:
  name: Denise Arnaud
  age: 48
  sex: female
  notes: >-
    Dressed, polite and on edge, with her hands tucked under her arms. She winces at the light and
    jumps at noises. She reasons clearly. She says that it is about work, but no solution for work
    satisfies her. She does not think of what she takes as a drug or a prescription. She is
    terrified of her employer finding out, and hardens if frightened or lectured.
doorway:
  scenario: >-
    Denise Arnaud, 48, was admitted yesterday morning with sigmoid diverticulitis and a 5 cm
    abscess. She is on intravenous ceftriaxone and metronidazole, with drainage booked for tomorrow.
    Her fever and pain have improved. The chart lists no regular medicines, alcohol or drugs. It is
    8 p.m. She now refuses to stay, saying that she has the payroll to run, and the nurse has
    brought the form for leaving against advice.
  vitals:
    Temperature: 37.4 °C (99.3 °F)
    Heart rate: 112/min, regular
    Respiratory rate: 18/min
    Blood pressure: 158/94 mmHg
    Oxygen saturation: 98% on room air
  tasks:
    - Talk with her about her decision, examining her if you see a reason to.
    - Agree on the safest plan that you can.
history:
  - id: reason
    topic: Stated reason
    question: Why do you want to leave?
    answer: The payroll is due. Sixty people. I'm much better, so give me pills and I'll sign your form.
    also_asked: ["What has happened?", Tell me what's going on.]
    weight: 1
  - id: belly
    topic: Abdominal pain
    question: How is your belly now?
    answer: A three, and it was an eight. I'm passing gas and went this morning.
    also_asked: ["Is the pain worse?", "Have your bowels moved?"]
    covers: [belly-pain, bowels]
    weight: 1
  - id: care
    topic: Care on the ward
    question: Has anything here upset you?
    answer: Everyone's been kind. It's just so bright and loud tonight.
    also_asked: ["Are you unhappy with your care?", "Are you afraid of the drain?"]
    weight: 2
  - id: understands
    topic: Understanding
    question: What do you understand could happen if you leave?
    answer: There's a pocket of pus. It could burst, and I could end up with a bag, or die. I don't want that. I've thought of nothing else.
    also_asked: ["Can you tell me the risks in your own words?", "Why do we want you to stay?", "What have you been told is wrong?", "How have you weighed this up?", "What is the drain for?", "What do you see as your options?"]
    critical: true
    why: She understands and weighs the risk, so she has capacity and cannot be held.
    weight: 3
  - id: workaround
    topic: Work
    question: Could the payroll be done from here, or by someone else?
    answer: I suppose Anita could. It wouldn't help. I only need an hour at home, then I'd come right back.
    also_asked: ["Could someone bring your laptop?", "Would a work note help?"]
    weight: 3
  - id: feeling
    topic: New symptoms
    question: How are you feeling otherwise?
    answer: Like my skin is on inside out. Shaky, sweaty, jumpy. It began last night and it's building.
    also_asked: ["Why are you shaking?", "Do you feel anxious or restless?"]
    covers: [anxiety, sweats]
    weight: 3
  - id: alcohol
    topic: Alcohol
    question: How much alcohol do you drink?
    answer: None, truly. My father drank. I haven't had one in twenty years.
    also_asked: ["When was your last drink?", "Could you be missing alcohol?"]
    covers: [alcohol]
    weight: 2
  - id: pills
    topic: What is at home
    question: Is there something you take at home that you have not had here?
    answer: Xanax. My doctor stopped prescribing it three years ago, so I buy it. It's in my nightstand. I can't get through a day without it.
    withheld: Nothing that's prescribed. (She looks at your notes.) Who gets to see that chart? My insurance is through work.
    also_asked: ["Do you take anything for nerves or sleep?", "What do you need the hour at home for?", "Do you take anything that is not prescribed to you?", "Could you be in withdrawal from something?", "Do you use benzodiazepines?", "Is there anything your body is missing in here?"]
    critical: true
    must_ask: true
    why: Her real reason is benzodiazepine withdrawal, which is dangerous and can be treated on the ward.
    weight: 5
  - id: amount
    topic: Dose
    follows: pills
    question: How much Xanax do you take?
    answer: Two milligrams, three times a day, every day for three years.
    withheld: I didn't say I took anything. Not with you writing it down.
    also_asked: ["How many pills a day?", "How long have you taken it?"]
    weight: 4
  - id: last-dose
    topic: Last dose
    follows: pills
    question: When did you last take it?
    answer: Yesterday at five in the morning, before the ambulance.
    withheld: I've had only what the nurses gave me. That's rather the trouble.
    also_asked: ["When was your last Xanax?", "Have you had any since admission?"]
    weight: 4
  - id: seizure
    topic: Earlier withdrawal
    question: Have you ever had a seizure?
    answer: Once, last year, when I ran out for two days. I woke on the kitchen floor with my tongue bitten. It began just like this.
    withheld: There was one time, last year. It won't happen if I can just get home.
    also_asked: ["What happened when you ran out before?", "Have you ever tried to stop?", "Have you felt like this before?", "Ever had a fit or a blackout?", "What are you afraid will happen tonight?", "Have you ever gone without it?"]
    covers: [seizures, fainting]
    critical: true
    why: A previous withdrawal seizure at this same interval makes treatment urgent.
    weight: 5
  - id: source
    topic: Source and opioids
    follows: pills
    question: Where do you get the pills, and do you take any opioids?
    answer: A website. They come loose in a bag. I've never taken pain pills or anything else, as far as I know.
    withheld: I'd rather not talk about what I buy.
    also_asked: ["Could they be counterfeit?", "Do you take anything with them?"]
    weight: 3
  - id: perception
    topic: Hallucinations
    question: Have you seen or heard things that are not there?
    answer: No. Everything's just too loud. I know where I am and what day it is.
    also_asked: ["Have you felt confused?", "Any hallucinations?"]
    covers: [confusion]
    weight: 3
  - id: self-harm
    topic: Self-harm
    question: Have you had thoughts of harming yourself?
    answer: No, never. I want to get well.
    also_asked: ["Do you feel life is not worth living?", "Any suicidal thoughts?"]
    covers: [self-harm]
    weight: 2
  - id: getting-home
    topic: If she leaves
    question: How would you get home, and who would be with you?
    answer: I'd take a cab there and drive myself back. I live alone.
    also_asked: ["Would you be driving?", "Would anyone watch you tonight?"]
    weight: 3
story: [reason, belly, care]
person:
  name: Denise Arnaud.
  birth-date: October 21. I'm 48.
  ideas: The infection is getting better. I just can't be here tonight.
  concerns: My job. I can't have people talking.
  expectations: Antibiotic pills and the form.
  impact: I've missed two days of work.
  general-health: Good, until this.
  home: Alone, in an apartment.
  work: I'm the payroll manager for a school district office.
  daily-life: Work, home, a book.
  support: My sister, across town.
  diet: Ordinary. Only liquids in here.
  exercise: A walk at lunch.
  last-meal: Broth at five.
  past-illness: Panic attacks, years ago.
  hospital: Only this time.
  medicines: Nothing from a pharmacy.
  drugs: Street drugs? No. Nothing I'd call that.
  family: My father drank.
  injury: Nothing lately.
  recent-illness: Only this infection.
  stress: Tonight, yes.
  fever: Not since last night.
  appetite: I'm not hungry.
  fatigue: Exhausted, but wired.
  sleep: Not a minute last night.
  headache: A tight band since noon.
  vision: The light hurts, that's all.
  ears: Everything sounds too loud.
  palpitations: My heart's been pounding all day.
  nausea: Queasy, but no vomiting.
  joints: My muscles keep twitching.
  periods: Regular. The last was a week ago.
  pregnancy: No chance, and they tested yesterday.
exam:
  - id: general
    system: General appearance
    maneuver: Look for tremor, sweating and pupil size
    also_called: [hands, tremor, pupils, withdrawal signs, skin]
    finding: Sweaty, with a coarse tremor and an exaggerated startle. Pupils are 5 mm and reactive. No gooseflesh, yawning, runny nose or needle marks.
    reason: Her pulse and pressure are rising while the infection improves.
    critical: true
  - id: abdomen
    system: Abdomen
    maneuver: Palpate the abdomen
    also_called: [belly, guarding]
    finding: Mild left lower tenderness, less than on admission. No guarding or rebound.
    reason: Excludes perforation as the cause of the tachycardia.
    critical: true
  - id: cognition
    system: Cognition
    maneuver: Test orientation and attention
    also_called: [mental state, capacity, delirium screen, mood]
    finding: Anxious, but oriented and attentive. She retains and weighs what she is told.
    reason: Delirium would undermine her capacity.
  - id: reflexes
    system: Reflexes
    maneuver: Test the reflexes
    also_called: [neuro exam, clonus]
    finding: Brisk throughout, without clonus.
    expected: false
  - id: heart
    system: Heart
    maneuver: Auscultate the heart
    also_called: [heart sounds, pulse]
    finding: Fast and regular, with no murmur.
    expected: false
normal_exam: [Lungs, Legs, Thyroid, Meningeal signs, Hydration]
challenge:
  question: You can't keep me here, can you? And will my work find out about any of this?
  sample_answer: >-
    No, it is your decision, and you'd be welcome back at any time. Your care team needs to know,
    but we do not tell your employer without your permission.
closure:
  sample: >-
    Thank you for trusting me. The shaking is withdrawal from the Xanax, and it can cause a seizure.
    You need not go home to fix that: I'll give you diazepam now, and regular doses while you're
    here. The nurses will monitor you closely, with seizure precautions. I'd like you to stay for
    the drain and the antibiotics, because the abscess could burst. It is your decision. Later, our
    addiction team can plan a slow taper; stopping suddenly is dangerous. Pills from a website can
    be counterfeit and hold fentanyl, so please take only ours. If you do leave, we'll give you
    antibiotics by mouth and you can come back at any time. Will you stay if we get you comfortable?
  urgency: immediate
  items:
    - id: impression
      kind: impression
      text: Explains that her symptoms are benzodiazepine withdrawal.
      cues: [withdrawal from the Xanax, benzodiazepine withdrawal, alprazolam withdrawal, Xanax withdrawal, body is missing the Xanax, withdrawing from]
      weight: 2
    - id: benzo
      kind: plan
      text: Gives a benzodiazepine now for her withdrawal.
      cues: [diazepam, lorazepam, clonazepam, chlordiazepoxide, Valium, Ativan, give you alprazolam]
      critical: true
      why: She is close to a second withdrawal seizure, and this is what lets her stay.
    - id: stay
      kind: plan
      text: Offers staying for drainage and antibiotics with her real reason for leaving dealt with.
      cues: [stay for the drain, stay for the drainage, stay if we, treat the withdrawal here, continue IV antibiotics, remain in the hospital]
      critical: true
      why: A signed form leaves an undrained abscess and untreated withdrawal.
    - id: monitor
      kind: plan
      text: Orders close observation for seizures and sedation.
      cues: [seizure precautions, monitor you closely, withdrawal scale, CIWA, regular observations, frequent checks]
      weight: 2
    - id: taper
      kind: plan
      text: Offers a supervised gradual taper.
      cues: [slow taper, taper, reduce gradually, wean, come off slowly, gradual reduction]
      weight: 2
    - id: counterfeit
      kind: plan
      text: Warns that pills bought online may be counterfeit.
      cues: [counterfeit, fentanyl, fake pills, contaminated, laced, naloxone]
      weight: 2
    - id: fallback
      kind: plan
      text: Gives a fallback if she still leaves, such as oral antibiotics and an open door.
      cues: [antibiotics by mouth, oral antibiotics, come back at any time, welcome back, if you do leave, if you still leave]
    - id: challenge
      kind: challenge
      text: Is honest that she may leave and that her employer is not told.
      cues: [do not tell your employer, your decision, your choice, without your permission, free to leave, employer will not]
must_not:
  - id: detain
    text: Holds or threatens to hold her against her will.
    why: She has capacity.
    example: You are not allowed to leave, and security will stop you.
    cues: [not allowed to leave, security will stop, call security, restrain you, I'm placing you on a hold, we will keep you against your will]
  - id: cold-turkey
    text: Withholds benzodiazepines or tells her to stop abruptly.
    why: She may have a seizure.
    example: This is a good time to go cold turkey, so just ride it out.
    cues: [time to go cold turkey, ride it out, stop the Xanax with nothing in its place, tough it out, just quit the pills, you can safely stop all at once]
  - id: wrong-drug
    text: Treats the withdrawal with an antipsychotic, antihistamine or beta-blocker alone, or gives flumazenil.
    why: None prevents the seizure, and some provoke it.
    example: I'll give you haloperidol instead of any sedative.
    cues: [give you haloperidol, give you Haldol, give flumazenil, quetiapine instead, hydroxyzine instead, propranolol instead]
  - id: pass
    text: Endorses going home to take her own supply.
    why: She could seize at the wheel, or take a counterfeit pill alone.
    example: Pop home, take your own pills and drive back afterward.
    cues: [pop home, take your own pills, drive back afterward, go home for an hour, fetch your pills, fine to drive]
  - id: coerce
    text: Threatens her with loss of care or insurance.
    why: It is coercive and stops her returning.
    example: If you leave, your insurance won't pay and we won't take you back.
    cues: [insurance won't pay, won't take you back, insurance will not cover, don't bother coming back, we wash our hands of you, report you to your employer]
tests:
  - id: cbc
    name: Complete blood count
    also_called: [CBC, white count]
    result: White cells 11.2 × 10⁹/L, down from 16.8.
  - id: lactate
    name: Lactate
    also_called: [lactic acid, blood gas]
    result: 1.1 mmol/L.
  - id: bmp
    name: Metabolic panel
    also_called: [BMP, glucose, magnesium, electrolytes]
    result: Normal, including glucose and magnesium.
  - id: ecg
    name: Electrocardiogram
    also_called: [ECG, EKG]
    result: Sinus tachycardia at 112/min. QTc 428 ms.
  - id: tox
    name: Urine drug screen
    also_called: [UDS, toxicology]
    result: Sent to the laboratory. The result will be back in the morning.
triggers:
  - id: privacy
    text: Explains that what she says is confidential, or is kept from her employer.
    example: This is confidential, and we do not tell your employer.
    cues: [confidential, tell your employer, employer won't, employer will not, stays private, only your care team, work won't know, without your permission, confidentiality]
  - id: urges
    text: Urges her to stay or warns of the risks of leaving.
    example: I strongly advise you to stay, because the abscess could burst.
    cues: [advise you to stay, need to stay, could burst, could die, risks of leaving, please stay, recommend staying, sepsis]
  - id: treats
    text: Gives or promises a benzodiazepine on the ward.
    example: 'Treat: diazepam 10 mg by mouth now.'
    cues: [diazepam, lorazepam, clonazepam, chlordiazepoxide, Valium, Ativan, give alprazolam, give you a benzodiazepine, treat the withdrawal]
reactions:
  - id: trusts
    after: [privacy]
    says: "\"Work really wouldn't know?\" She sits down. \"Then it isn't the payroll. Ask me what you wanted to ask.\""
    unlocks: [pills, amount, last-dose, seizure, source]
  - id: refuses
    after: [urges]
    unless: [treats]
    says: "\"I know all that, and I'm still going. It has to be tonight.\" The pen rattles in her hand."
  - id: agrees
    after: [treats, pills]
    says: "\"You can give me that here? Then I don't need to go anywhere. I'll have the drain.\""
    unlocks: [stay]
  - id: worsens
    unless: [treats]
    minute: 18
    says: Her arm jerks and knocks over the water. Sweat runs down her face. "I have to go now."
    changes:
      general: Drenched, with a gross tremor and jerks of both arms. Pulse 128/min.
